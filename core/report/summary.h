#pragma once

#include "core/plan/plan.h"

namespace fp {

struct SummaryRow {
    Message label;
    Message value;
    bool aboutMoney = false;
    bool forPlanner = false; ///< Advice, which a customer's copy leaves out.
};

struct SummarySection {
    Message title;
    std::vector<SummaryRow> rows;
    FabricId fabric; ///< Valid for a section about one fabric.
};

/// The inputs and what came of them, as the workbook and the command line show them.
std::vector<SummarySection> summarize(const Plan& plan);

/// The manager and the routing engine of one fabric, each with its reason.
std::vector<SummaryRow> managementRows(const Plan& plan, FabricId fabric);

/// A warning that the reader of a bill should know of. Those about prices go only with prices.
bool concernsTheCustomer(const Finding& finding);

/// What must stand beside any price.
Message priceCaveat(const Plan& plan);

} // namespace fp
