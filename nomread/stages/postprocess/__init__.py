"""postprocess: rank the candidates afresh in their context."""
