"""The hyperparameters and the history of one training run. Both are stored with its model."""

from pydantic import Field

from locum.records.base import Record

_WARMUP_FRACTION = 0.1


class TrainingRecipe(Record):
    """Everything that determines a training run except its clips."""

    steps: int
    batch: int = 1
    """Windows per step."""
    learning_rate: float
    lora_rank: int = 0
    """0 selects full fine-tuning."""
    packed: bool = True
    speed: bool = False
    spec_augment: bool = False
    ratio: float = 0
    """Synthetic windows per real window, over the whole run."""
    tuned_share: float = 1
    seed: int = 0

    def compute_learning_rate(self, step: int) -> float:
        """Return the learning rate at `step`, with linear warm-up and linear decay."""
        warmup_steps = max(round(_WARMUP_FRACTION * self.steps), 1)
        decay = (self.steps - step) / max(self.steps - warmup_steps, 1)
        return self.learning_rate * min((step + 1) / warmup_steps, decay)

    def get_synthetic_fraction(self, progress: float) -> float:
        """Return a fraction that falls with `progress` (0 to 1), so a run ends on real speech."""
        mean = self.ratio / (1 + self.ratio)
        return mean + min(mean, 1 - mean) * (1 - 2 * progress)


class TrainingHistory(Record):
    """The progress of a training run. `seconds` counts training steps only."""

    device: str
    steps: int = 0
    dev_loss: dict[int, float] = Field(default_factory=dict)
    """The mean loss per token, by step."""
    audio_seconds: float = 0
    seconds: float = 0

    @property
    def best_step(self) -> int:
        return min(self.dev_loss, key=self.dev_loss.__getitem__, default=0)

    @property
    def checks_since_best(self) -> int:
        return sum(step > self.best_step for step in self.dev_loss)
