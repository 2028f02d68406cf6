"""How many generated photographs are cropped rightly, asked about, or cropped wrongly."""

import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1]))

from dreadtable.packs.importing import survey
from dreadtable.packs.importing.plan import Options
from support.photos import TABLES, photograph, worst_miss

first = int(sys.argv[1]) if sys.argv[1:] else 2000
with TemporaryDirectory() as folder:
    for table, touching in (*((one, False) for one in TABLES), ("wood", True)):
        results = Counter()
        for seed in range(first, first + 18):
            image, cards = photograph(
                seed, seed % 8 + 2 if touching else seed % 9 + 1, table, touching=touching
            )
            image.save(file := Path(folder, f"{table}-{touching}-{seed}.jpg"), quality=80)
            plan = survey(file, Options("drawn-to-evil", backs="none"))
            results["asked" if plan.doubts else "right" if worst_miss(plan, cards) < 0.03 else "wrong"] += 1
        print(table + ", touching" * touching, dict(results))
