#pragma once

#include "core/location.h"
#include "ui/widgets/theme.h"

#include <QIcon>

class QPainter;

namespace tiffin::ui {

/// Each is the file of its name in resources/icons, drawn on a grid of 24 in `currentColor`.
TIFFIN_ENUM(Icon, Alert, ArrowDown, ArrowRight, ArrowUp, Bag, Batch, Bell, Bicycle, Bolt, Car, Check,
            CheckCircle, ChevronDown, Clock, Close, CloseCircle, Courier, Door, Flame, Frame, FullScreen,
            Info, Keyboard, Logo, Map, Minus, Moon, Note, Pause, Pin, Play, Plus, Pot, Receipt, Restaurant,
            Ring, Route, Scooter, Search, SignalOff, Slash, Split, Sun, Undo)

Icon iconOf(Vehicle vehicle);

/// Paints an icon into a square, from a cache that is kept for each colour and device pixel ratio.
void paintIcon(QPainter& painter, Icon icon, const QRectF& square, const QColor& colour);

/// An icon for a button or an action, which follows the theme. Neutral is the colour of muted text.
QIcon themedIcon(Icon icon, Tone tone = Tone::Neutral);
/// The same for a Primary button.
QIcon themedIconOnInk(Icon icon);

} // namespace tiffin::ui
