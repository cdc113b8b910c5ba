"""Honor, Glory, Infamy and Status."""
