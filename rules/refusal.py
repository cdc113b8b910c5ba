class Refusal(Exception):
    """A rule said no. The text is for the person who asked; `field` names the input at fault."""

    def __init__(self, message: str, *, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field
