"""The Corpus page: batch generation, review and export of visits."""
