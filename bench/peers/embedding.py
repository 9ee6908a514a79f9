"""Times umap-learn on a job given as JSON, and scores its picture and ours. Prints JSON."""

import json
import sys
import time

try:
    import numpy as np
    import umap
    from sklearn.manifold import trustworthiness
except ImportError:
    sys.exit(3)

# Scoring takes memory in the square of the rows. Generated rows come in random order.
SCORED_ROWS = 4000
MOST_WARM_RUNS = 2

job = json.loads(sys.argv[1])
X = np.fromfile(job["path"]).reshape(job["rows"], job["dims"])
ours = np.fromfile(job["picture"]).reshape(job["rows"], -1)

# The first run compiles. Without a seed, umap-learn uses every core.
ms = []
for _ in range(min(max(job["runs"], 1), MOST_WARM_RUNS) + 1):
    began = time.perf_counter()
    theirs = umap.UMAP().fit_transform(X)
    ms.append((time.perf_counter() - began) * 1000)

scores = [trustworthiness(X[:SCORED_ROWS], picture[:SCORED_ROWS], n_neighbors=15) for picture in (ours, theirs)]
print(json.dumps({"ms": ms, "scores": scores, "version": f"umap-learn {umap.__version__}"}))
