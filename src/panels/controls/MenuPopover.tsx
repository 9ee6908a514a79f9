import type { ReactNode, RefObject } from 'react';
import { Menu, MenuItem, Popover, Separator, Text } from 'react-aria-components';

interface MenuPopoverProps {
  label: string;
  trigger: RefObject<HTMLButtonElement | null>;
  onClose: () => void;
  children: ReactNode;
}

export function MenuPopover({ label, trigger, onClose, children }: MenuPopoverProps): ReactNode {
  return (
    <Popover
      className="menu"
      aria-label={label}
      triggerRef={trigger}
      placement="bottom end"
      isOpen
      onOpenChange={onClose}
    >
      <Menu aria-label={label} autoFocus="first" onClose={onClose}>
        {children}
      </Menu>
    </Popover>
  );
}

interface MenuActionProps {
  label: string;
  /** A second line, such as why it is disabled. */
  note?: string;
  disabled?: boolean;
  onAction: () => void;
}

export function MenuAction({ label, note, disabled, onAction }: MenuActionProps): ReactNode {
  return (
    <MenuItem className="menu-item" textValue={label} isDisabled={disabled} onAction={onAction}>
      <Text slot="label">{label}</Text>
      {note && <Text slot="description">{note}</Text>}
    </MenuItem>
  );
}

export function MenuDivider(): ReactNode {
  return <Separator className="menu-divider" />;
}
