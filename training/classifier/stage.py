"""The options that the teacher's and the students' stages share."""

import argparse
from pathlib import Path

from training.classifier.material import Material
from training.classifier.pack import unpack
from training.loop import stage_parser


def parse_stage(description: str | None) -> argparse.Namespace:
    parser = stage_parser(description)
    parser.add_argument("--batch", type=int, default=512, help="glyphs a step; a GPU wants thousands")
    parser.add_argument("--pack", type=Path, help="from `training.classifier.pack`, in place of the data and fonts")
    return parser.parse_args()


def material_for(arguments: argparse.Namespace) -> Material:
    return unpack(arguments.pack) if arguments.pack else Material.gather(arguments.stage)
