#pragma once

#include <QAction>

namespace tiffin::ui {

/// Actions of one topic have their own part of the menu, and the palette finds them by it.
inline void setTopic(QAction& action, const QString& topic)
{
    action.setProperty("topic", topic);
}

inline QString topicOf(const QAction& action)
{
    return action.property("topic").toString();
}

} // namespace tiffin::ui
