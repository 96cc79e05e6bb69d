"""The Visit page: create one visit, play it, edit it and read its note."""
