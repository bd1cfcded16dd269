#pragma once

#include "protocol/closing.h"

#include <QScrollArea>

namespace tiffin::ui {

class Label;
class AmountSheet;

/// A closing report on the screen: its headline figures, and its tables.
class ClosingPanel : public QScrollArea {
    Q_OBJECT

public:
    ClosingPanel();

    void present(const ClosingReport& report);

private:
    struct Headline {
        Label* value;
        Label* detail;
    };

    QWidget* makeHeadline(const QString& title);

    std::vector<Headline> m_headlines;
    Label* m_caveat;
    /// In the order of the report's parts.
    std::vector<AmountSheet*> m_tables;
};

} // namespace tiffin::ui
