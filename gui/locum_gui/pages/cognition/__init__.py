"""The Cognition page: a tab for each step, from a table of scores to a prediction."""
