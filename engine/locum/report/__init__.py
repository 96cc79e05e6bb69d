"""Statistics, charts and the HTML page that every report uses."""
