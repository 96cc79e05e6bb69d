"""`locum visits`: generate or resume a corpus."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from pydantic import ValidationError

from locum.cli.options import add_audio_options, add_options, parse_audio_options, parse_options
from locum.cli.progress import run_job
from locum.errors import describe_error
from locum.visits.recipe import Recipe, Shard, read_recipe


def add_arguments(parser: ArgumentParser) -> None:
    """Add the arguments of `locum visits` to `parser`."""
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="where to write")
    text = "these options as YAML; flags override it"
    parser.add_argument("--recipe", type=Path, metavar="FILE", help=text)
    text = "make only part I of N, counted from 0"
    parser.add_argument("--shard", type=_parse_shard, metavar="I/N", help=text)
    add_options(parser, Recipe)
    add_audio_options(parser)


def run(args: Namespace) -> int:
    """Generate the visits of the recipe in `args.out`. Return 1 if any failed."""
    recipe = parse_options(args, Recipe, read_recipe(args.recipe) if args.recipe else None)
    recipe = recipe.replace(audio=parse_audio_options(args, recipe.audio))
    from locum.visits.pipeline import make_visits

    summary = run_job(make_visits(recipe, args.out, args.shard))
    print(
        f"{len(summary.folders)} visit(s) in {args.out}. {summary.scripted_turns} of their "
        f"{summary.turns} turns fell back to scripted wording."
    )
    if summary.folders:
        print(f"Each has a folder, such as {describe_directory(summary.folders[0])}.")
    if summary.failed:
        print(f"{len(summary.failed)} failed, and the same command tries them again:")
        print("\n".join(f"  {failure.item}: {failure.reason}" for failure in summary.failed))
    return 1 if summary.failed else 0


def describe_directory(directory: Path) -> str:
    """Return the path of `directory` and the names of its visible files."""
    files = sorted(path.name for path in directory.glob("[!.]*") if path.is_file())
    return f"{directory}: {', '.join(files)}"


def _parse_shard(text: str) -> Shard:
    index, _, total = text.partition("/")
    try:
        return Shard.model_validate({"index": index, "total": total})
    except ValidationError as error:
        raise ArgumentTypeError(f"expected I/N, as in 0/4 ({describe_error(error)})") from None
