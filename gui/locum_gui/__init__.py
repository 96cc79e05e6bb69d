"""The Qt application. `state` imports no widget, and `workers.entry_points` does not import Qt."""
