#pragma once

#include "core/support/job_context.h"

namespace fp::cli {

/// Returns a context that SIGINT and SIGTERM cancel. These signals then no longer end the program at once, so a job can
/// remove its partial files and stop its child processes.
JobContext interruptible();

} // namespace fp::cli
