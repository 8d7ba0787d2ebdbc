"""Text for users. It is kept apart from its values so that the plugin can translate it."""


def phrase(text: str) -> str:
    """Mark a literal for translation, which happens where it is shown."""
    return text


class InputError(ValueError):
    """The input cannot be used. The message names the cause and the remedy.

    >>> str(InputError("{count} points are too few.", count=2))
    '2 points are too few.'
    """

    def __init__(self, template: str, **values: object) -> None:
        super().__init__(template.format(**values))
        self.template = template
        self.values = values
