"""Jobs: their progress events, and running them in a child process."""
