"""What the tests share: factories, a fixed cast, and a browser without JavaScript."""
