"""The recipe that rebuilds every shipped model and table. See README.md in this folder."""

import nomread.offline  # noqa: F401
