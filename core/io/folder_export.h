#pragma once

#include "core/io/output_rules.h"

#include <string>

namespace fp {

/// Lets `produce` fill an empty temporary folder, and then moves either all of its files into `path` or none of them.
/// `path` is created if it is missing. Links, modes and read-only files are treated as `writeFile` treats them.
///
/// A hidden manifest, named after `exportName`, lists the files that were written. The next export of that name
/// replaces or removes only those files, and only if they are unchanged. If it would overwrite any other file, it
/// fails.
Status writeFolder(const std::filesystem::path& path, const std::string& exportName, const OutputRules& rules,
                   const std::function<Status(const std::filesystem::path&)>& produce);

} // namespace fp
