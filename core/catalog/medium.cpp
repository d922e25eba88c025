#include "core/catalog/medium.h"

namespace fp {

template <>
std::span<const Choice> choices<Medium>() {
    static const std::vector<Choice> all = {
        {"dac", Message::tr("Passive copper"),
         Message::tr("A passive copper cable (DAC) is the cheapest medium and draws almost no power. It reaches only 3 "
                     "m, so it is normally used within a rack.")},
        {"acc", Message::tr("Active copper"),
         Message::tr("An active copper cable (ACC) amplifies the signal to reach up to 5 m. It draws a few watts and "
                     "costs much less than optics.")},
        {"aoc", Message::tr("Active optical"),
         Message::tr("An active optical cable (AOC) has built-in transceivers and reaches 30 m. It is the cheapest "
                     "medium between racks, but the whole cable must be replaced if one end fails.")},
        {"mmf", Message::tr("Multimode fiber"),
         Message::tr("A multimode fiber (MMF) link consists of two transceivers and a fiber, which can be replaced "
                     "separately. It reaches 100 m, or 50 m at the fastest speeds.")},
        {"smf", Message::tr("Single-mode fiber"),
         Message::tr(
             "A single-mode fiber (SMF) link consists of two transceivers and a fiber, and reaches 2 km. It is the "
             "most expensive medium, but the fiber can be reused for several generations of transceivers.")},
        {"cat6", Message::tr("Cat 6"), Message::tr("Cat 6 twisted-pair cable carries 1GbE over up to 100 m.")},
    };
    return all;
}

} // namespace fp
