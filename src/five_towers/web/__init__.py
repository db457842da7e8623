"""Templates and static files. The browser code talks to the server over HTTP only."""
