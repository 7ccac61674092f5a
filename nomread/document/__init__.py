"""The page model, settings, errors and file names. Nothing here imports the rest of nomread."""
