"""Times pandas reading the file that a JSON job names, and prints its times and column means as JSON."""

import json
import sys
import time

try:
    import openpyxl  # noqa: F401
    import pandas as pd
except ImportError:
    sys.exit(3)

file = json.loads(sys.argv[1])["file"]
# A workbook takes so long that a second run would be no warmer.
read, runs = (pd.read_excel, 1) if file.endswith(".xlsx") else (pd.read_csv, 3)
ms = []
for _ in range(runs):
    began = time.perf_counter()
    table = read(file)
    ms.append((time.perf_counter() - began) * 1000)
print(json.dumps({"ms": ms, "means": table.mean().tolist(), "version": f"pandas {pd.__version__}"}))
