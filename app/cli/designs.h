#pragma once

#include "app/cli/search_commands.h"
#include "core/design/design_file.h"
#include "core/design/options.h"

namespace fp::cli {

/// What is wrong has been printed when these give a status.
Result<DesignFile, ExitStatus> openDesign(const std::string& path);
/// The options of one file, or the current option of each of several, all in one currency.
Result<std::vector<NamedDesign>, ExitStatus> designsOf(const DesignsArguments& arguments);

/// One option of a file, named after the option if `alone` and otherwise after the file.
Result<NamedDesign, ExitStatus> designIn(const std::string& path, const std::optional<std::string>& option, bool alone);

/// `checkNotAnInput`, for the paths of a command line.
std::optional<Message> problemWithOutput(const Words& inputs, const std::string& output);

} // namespace fp::cli
