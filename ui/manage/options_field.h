#pragma once

#include "protocol/catalog.h"

#include <QWidget>

class QBoxLayout;
class QPushButton;

namespace tiffin::ui {

class OptionGroupBox;

/// A dish's option groups, each with its least and most choices and its priced options.
class OptionsField : public QWidget {
    Q_OBJECT

public:
    explicit OptionsField(Currency currency);

    void addGroup(const OptionGroup& group);
    /// Without blank options and blank groups.
    Result<std::vector<OptionGroup>> groups() const;

private:
    std::vector<OptionGroupBox*> boxes() const;

    Currency m_currency;
    QBoxLayout* m_boxes;
    QPushButton* m_add;
};

} // namespace tiffin::ui
