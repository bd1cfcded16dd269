#pragma once

#include "core/time.h"

#include <QLineEdit>

namespace tiffin::ui {

class Desk;
class Form;

/// When something ends, typed as a span such as "45 min" or as a time such as "21:30". It adds itself to a
/// form, and says there how it reads the text.
class EndField : public QLineEdit {
    Q_OBJECT

public:
    EndField(const Desk& desk, Form& form);

    void setEnd(Time end);
    /// None, with the reason on the form, if the text is no end.
    std::optional<Time> checkedEnd();

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    std::optional<Time> end() const;
    void explain();

    const Desk& m_desk;
    Form& m_form;
    /// What `setEnd` gave, until the text is edited.
    std::optional<Time> m_given;
};

} // namespace tiffin::ui
