"""Application state, separate from its presentation. No module here imports a widget."""
