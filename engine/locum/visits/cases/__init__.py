"""The case library, and sampling a consistent case from it for one patient."""
