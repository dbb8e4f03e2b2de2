"""What the app's pages ask and are told. It needs no server, so it can run in a browser."""
