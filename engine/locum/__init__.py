"""Locum's engine: stand-in clinical speech, without Qt or a network client."""

import locum_models  # noqa: F401  (switches the runtimes' telemetry off before any is imported)
