"""How the two networks' features are joined. It imports nothing, so that training can use it on a bare GPU machine."""

GLANCE_SHARE = 0.35
