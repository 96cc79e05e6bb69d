"""Import of a clinic's recordings, from any supported manifest, as validated clips of a study."""
