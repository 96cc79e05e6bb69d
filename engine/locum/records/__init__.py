"""The frozen, validated data model, with one module per record."""
