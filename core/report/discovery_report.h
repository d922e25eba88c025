#pragma once

#include "core/discovery/inspection.h"
#include "core/discovery/verification.h"
#include "core/report/report.h"

namespace fp {

/// "40 switches in 2 tiers, 542 host ports and 1,114 links"
Message inspectionSummary(const Dump& dump, const Inspection& found);
Report inspectionReport(const Dump& dump, const Inspection& found);

/// With at most `maxRows` in each table.
Report verificationReport(const Plan& plan, const Verification& checked, Count maxRows);

} // namespace fp
