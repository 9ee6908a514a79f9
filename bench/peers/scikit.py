"""Times one job of scikit-learn or a library built on it, given as JSON, and prints its times and answer as JSON."""

import importlib
import importlib.metadata
import json
import sys
import time
import warnings

try:
    import numpy as np
    import sklearn
    from scipy.cluster.hierarchy import fcluster
    from sklearn import cluster, metrics, mixture
except ImportError:
    sys.exit(3)

SLOW_MS = 2500

job = json.loads(sys.argv[1])
X = np.fromfile(job["path"]).reshape(job["rows"], job["dims"])
options = job.get("options", {})
library = {"linkage": "fastcluster", "hdbscan": "fast_hdbscan"}.get(job["work"])
try:
    peer = library and importlib.import_module(library)
except ImportError:
    sys.exit(3)


def lloyd(_run):
    k = options["n_clusters"]
    return cluster.KMeans(init=X[:k], n_init=1, tol=0, algorithm="lloyd", **options).fit(X)


def sweep(_run):
    return [cluster.KMeans(k, n_init=1, random_state=0).fit(X) for k in range(1, job["kMax"] + 1)]


def silhouette(_run):
    return metrics.silhouette_score(X, labels)


def em(_run):
    # A tolerance of 0 is never met, which is the intent and needs no warning.
    warnings.simplefilter("ignore")
    return mixture.GaussianMixture(tol=0, random_state=0, **options).fit(X)


def linkage(_run):
    method = options["linkage"]
    return (peer.linkage_vector if method == "ward" else peer.linkage)(X, method)


def hdbscan(_run):
    return peer.HDBSCAN(**options).fit(X)


def estimator(run):
    model = getattr(cluster, job["work"])(**options)
    if "random_state" in model.get_params():
        model.set_params(random_state=run)
    return model.fit(X)


def describe(found):
    if isinstance(found, list):
        return {"sse": [fit.inertia_ for fit in found]}
    if isinstance(found, np.ndarray):
        return {"labels": fcluster(found, options["k"], "maxclust").tolist()}
    if isinstance(found, float):
        return {"score": found}
    if isinstance(found, mixture.GaussianMixture):
        return {"score": found.score(X), "iterations": found.n_iter_}
    names = {
        "labels": "labels_",
        "sse": "inertia_",
        "iterations": "n_iter_",
        "centers": "cluster_centers_",
        "core": "core_sample_indices_",
    }
    return {
        key: np.asarray(getattr(found, name)).tolist()
        for key, name in names.items()
        if hasattr(found, name)
    }


labels = np.fromfile(job["labels"], dtype=np.int32) if "labels" in job else None
works = {each.__name__: each for each in (lloyd, em, sweep, silhouette, linkage, hdbscan)}
work = works.get(job["work"], estimator)
if work is hdbscan:
    # Its first call compiles it.
    work(0)
ms, sses = [], []
for run in range(job["runs"] + 1):
    began = time.perf_counter()
    found = work(run)
    ms.append((time.perf_counter() - began) * 1000)
    sses.append(getattr(found, "inertia_", None))
    if ms[-1] > SLOW_MS and not job.get("everyRun"):
        break

version = f"scikit-learn {sklearn.__version__}, NumPy {np.__version__}"
if library:
    version = f"{library} {importlib.metadata.version(library)}"
print(json.dumps({"ms": ms, "sses": sses, "version": version, **describe(found)}))
