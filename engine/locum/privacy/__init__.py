"""Finding and erasing the data derived from a patient, across all jobs."""
