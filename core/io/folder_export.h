#pragma once

#include "core/io/output_rules.h"

#include <string>

namespace fp {

/// Lets `produce` fill an empty folder, and then puts all of its files into `path`, or none of them. `path` is made if
/// it is missing. Links, modes and read-only files are treated as by `writeFile`.
///
/// A hidden record, named after `exportName`, lists what was written. The next export of that name replaces or removes
/// those files only, and only while they are unchanged. Any other file that is in its way stops it.
Status writeFolder(const std::filesystem::path& path, const std::string& exportName, const OutputRules& rules,
                   const std::function<Status(const std::filesystem::path&)>& produce);

} // namespace fp
