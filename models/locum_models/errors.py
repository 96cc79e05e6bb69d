"""The errors that the store and the adapters raise."""


class ModelError(Exception):
    """A model is missing, damaged or unfit for the job. The message is one sentence for users."""


class InvalidModelError(ModelError):
    """The files that the user supplied are not a model that Locum can use."""
