"""Made-up pages whose every character box is known."""
