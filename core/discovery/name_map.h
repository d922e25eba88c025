#pragma once

#include "core/discovery/subnet.h"
#include "core/support/result.h"

#include <map>

namespace fp {

/// The planned names that the user has given to discovered nodes whose own names differ from the plan's.
struct NameMap {
    std::map<Guid, std::string> byGuid;
    std::map<std::string, std::string> byName; ///< The keys are node descriptions or host names, in upper case.
};

} // namespace fp
