#include "core/topology/steps.h"

#include "core/support/ratio.h"

namespace fp {

Step formulaStep(Message label, Message formula, Message working, Count result) {
    return {.label = std::move(label),
            .formula = std::move(formula),
            .working = std::move(working),
            .result = Message::of(result)};
}

Step reasonStep(Message label, Message reason, Count result) {
    return formulaStep(std::move(label), std::move(reason), Message(), result);
}

Step manualStep(Message label, Count result) {
    return reasonStep(std::move(label), Message::tr("set manually"), result);
}

Step oversubscriptionStep(Message formula, Message working, double ratio) {
    return {.label = Message::tr("Oversubscription"),
            .formula = std::move(formula),
            .working = std::move(working),
            .result = oversubscriptionText(ratio)};
}

} // namespace fp
