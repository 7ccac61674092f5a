"""Turning off what our dependencies would send from this machine. Importing any part of nomread runs this first."""

import os

# ONNX Runtime reads this when it starts. Without it, it stores a device ID and reports each model that it loads.
# Worker processes inherit it, and a cluster's workers set it when they import their first task.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
