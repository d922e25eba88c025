#pragma once

#include "core/discovery/inspection.h"
#include "core/discovery/verification.h"

namespace fp {

/// Returns the tiers, link rates and structure of a discovered subnet as JSON.
std::string inspectionJson(const Dump& dump, const Inspection& found);

/// Returns every difference between a discovered subnet and its plan as JSON.
std::string verificationJson(const Plan& plan, const Verification& checked);

} // namespace fp
