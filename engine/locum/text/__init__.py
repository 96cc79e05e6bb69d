"""Text utilities that load no model: normalization, language and sentence boundaries."""
