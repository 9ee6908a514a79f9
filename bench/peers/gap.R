# Times clusGap on a job given as JSON, and prints its times and curve as JSON.
for (name in c("cluster", "jsonlite")) if (!requireNamespace(name, quietly = TRUE)) quit(status = 3)

slow_ms <- 2500
job <- jsonlite::fromJSON(commandArgs(trailingOnly = TRUE)[1])
x <- matrix(readBin(job$path, "double", job$rows * job$dims), ncol = job$dims, byrow = TRUE)

ms <- c()
for (run in 0:job$runs) {
  set.seed(run)
  took <- system.time(found <- suppressWarnings(cluster::clusGap(
    x, kmeans, K.max = job$kMax, B = job$refs, d.power = 2, nstart = job$nstart, verbose = FALSE
  )))
  ms <- c(ms, 1000 * took[["elapsed"]])
  if (tail(ms, 1) > slow_ms) break
}

cat(jsonlite::toJSON(list(
  ms = ms,
  gap = found$Tab[, "gap"],
  version = jsonlite::unbox(paste0("R ", getRversion(), ", cluster ", packageVersion("cluster")))
), digits = NA))
