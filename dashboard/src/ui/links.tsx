import { Anchor, type AnchorProps, Button, type ButtonProps, Menu, type MenuItemProps } from '@mantine/core';
import { createLink } from '@tanstack/react-router';

export const TextLink = createLink((props: AnchorProps) => <Anchor inherit {...props} />);
export const ButtonLink = createLink((props: ButtonProps) => <Button component="a" {...props} />);
export const MenuLink = createLink((props: MenuItemProps) => <Menu.Item component="a" {...props} />);
