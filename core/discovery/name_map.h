#pragma once

#include "core/discovery/subnet.h"
#include "core/support/result.h"

#include <map>

namespace fp {

/// The user's word on which planned device a discovered node is. Descriptions are kept in upper case.
struct NameMap {
    std::map<Guid, std::string> byGuid;
    std::map<std::string, std::string> byName;
};

} // namespace fp
