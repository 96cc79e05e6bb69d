"""The window's pages. A page displays the state and requests changes to it."""
