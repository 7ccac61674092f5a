"""The recipe that rebuilds every shipped model and table. See README.md in this folder."""
