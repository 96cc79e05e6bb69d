"""Files on disk: atomic writes, readers of users' files, and the registry of patient data."""
